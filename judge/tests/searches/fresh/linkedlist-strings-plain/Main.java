import java.util.*;
import java.io.*;

public class Main{
    static void swap(char[] c,int a,int b){
        char t = c[a];
        c[a] = c[b];
        c[b] = t;
    }
    public static int bfs(String start,String end){
        if(start.equals(end)) return 0;
        Map<String,Integer> map = new HashMap<>();//存距离
        Queue<String> q = new LinkedList<>();
        q.offer(start);
        map.put(start,0);
        int[] dx = {0,0,1,-1},dy = {1,-1,0,0};
        while(!q.isEmpty()){
            String t = q.poll();
            int k = t.indexOf('x');
            int x = k / 3,y = k % 3;//一维转二维
            for(int i = 0 ; i < 4 ; i ++ ){
                int a = x + dx[i],b = y + dy[i];
                if(a >= 0 && a < 3 && b >= 0 && b < 3){
                    char[] arr = t.toCharArray();
                    swap(arr,k,a * 3 + b);
                    String str = new String(arr);
                    if(map.get(str) == null){
                        map.put(str,map.get(t) + 1);
                        if(str.equals(end)) return map.get(str);
                        q.offer(str);
                    }
                }
            }
        }
        return -1;
    }
    public static void main(String[] args)throws IOException{
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String start = br.readLine().replace(" ","");
        // System.out.println(start);
        System.out.println(bfs(start,"12345678x"));
    }
}
