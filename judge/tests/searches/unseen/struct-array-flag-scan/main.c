#include<stdio.h>
#include<stdlib.h>
#include<string.h>
#define MAX 30000
struct jd{
	char s[10];
	int f;      //估价值
	int fa;     //父结点下标
	int used;   //1表示已进入close表
	char op;
}a[MAX+5];
int n=0;
int gujia(char s[]){
	int i,sum=0;
	for(i=0;i<9;i++){
		int t=s[i]-'0';
		if(t==0) continue;
		sum+=abs(t/3-i/3)+abs(t%3-i%3);
	}
	return sum;
}
void add(int k,int p,int q,char op){
	int i;
	a[n]=a[k];
	a[n].s[p]=a[n].s[q];
	a[n].s[q]='0';
	for(i=0;i<n;i++)
		if(strcmp(a[i].s,a[n].s)==0) return;
	a[n].f=gujia(a[n].s);
	a[n].fa=k;
	a[n].used=0;
	a[n].op=op;
	n++;
}
void out(int k){
	if(k==0) return;
	out(a[k].fa);
	printf("%c",a[k].op);
}
int main(){
	int i,k,p;
	scanf("%9s",a[0].s);
	a[0].f=gujia(a[0].s);
	n=1;
	while(n<MAX){
		k=-1;
		for(i=0;i<n;i++)
			if(!a[i].used&&(k==-1||a[i].f<a[k].f)) k=i;
		if(k==-1) break;
		a[k].used=1;
		if(strcmp(a[k].s,"012345678")==0){
			out(k);
			break;
		}
		for(p=0;a[k].s[p]!='0';p++);
		if(p>=3) add(k,p,p-3,'u');
		if(p<=5) add(k,p,p+3,'d');
		if(p%3!=0) add(k,p,p-1,'l');
		if(p%3!=2) add(k,p,p+1,'r');
	}
	printf("\n");
	return 0;
}
