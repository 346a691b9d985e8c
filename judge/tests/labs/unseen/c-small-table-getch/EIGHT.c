#include "stdio.h"
#include "stdlib.h"
#include "string.h"
#include "conio.h"
#define SIZE 1000

int s0[9]={2,8,3,1,6,4,7,0,5};
int sg[9]={1,2,3,8,0,4,7,6,5};
struct biao{int s[9];int d,w,fu,guan;}B[SIZE+4];
int n=0;

int W(int s[])
{  int i,j,w=0;
   for(i=0;i<9;i++)
     for(j=0;j<9;j++)
       if(s[i]&&s[i]==sg[j]) w+=abs(i/3-j/3)+abs(i%3-j%3);
   return w;
}

void jiaru(int s[],int d,int fu)
{  int i;
   for(i=0;i<n;i++)
     if(memcmp(B[i].s,s,sizeof(s0))==0) break;
   if(i==n) n++;
   else if(B[i].d<=d) return;
   memcpy(B[i].s,s,sizeof(s0));
   B[i].d=d;B[i].w=W(s);B[i].fu=fu;B[i].guan=0;
}

void xian(int k)
{  int i;
   if(k==-1) return;
   xian(B[k].fu);
   printf("\nNo.%d  (d=%d,w=%d)\n",B[k].d+1,B[k].d,B[k].w);
   for(i=0;i<9;i+=3) printf("\t%d %d %d\n",B[k].s[i],B[k].s[i+1],B[k].s[i+2]);
}

void main()
{  int i,k,o,t[9];
   jiaru(s0,0,-1);
   while(n<SIZE)
   {  k=-1;
      for(i=0;i<n;i++)
        if(!B[i].guan&&(k<0||B[i].d+B[i].w<=B[k].d+B[k].w)) k=i;
      if(B[k].w==0)
      {  xian(k);
         printf("\nSuccess! %d steps, %d nodes.\n",B[k].d,n);
         getch();
         exit(0);
      }
      B[k].guan=1;
      for(o=0;B[k].s[o]!=0;o++);
      for(i=0;i<9;i++)
        if((i/3==o/3&&abs(i-o)==1)||abs(i-o)==3)
        {  memcpy(t,B[k].s,sizeof(t));
           t[o]=t[i];t[i]=0;
           jiaru(t,B[k].d+1,k);
        }
   }
   printf("Failure! There is no way.\n");
   getch();
}
